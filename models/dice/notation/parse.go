package notation

import (
	"math"
	"unicode/utf8"

	"golang.org/x/text/width"

	"parlour/models/refusal"
	"parlour/models/typed"
)

type parser struct {
	scanner
	groups    []*Group
	dice      int
	depth     int
	shortEnds int // the symbol after the last group in short form
}

// Parse reads an expression. It refuses with a *Fault wherever there is a spot to point at.
func Parse(text string) (*Expression, error) {
	text = typed.Tidy(width.Fold.String(text))
	switch length := utf8.RuneCountInString(text); {
	case length == 0:
		return nil, refusal.New("dice.fault.empty")
	case length > MaxLength:
		return nil, refusal.New("dice.fault.long", "most", MaxLength, "length", length)
	}
	p := parser{scanner: scan(text)}
	root := p.sum()
	if p.peek() == ')' {
		p.fail(p.next, "dice.fault.unopened")
	} else if p.next < len(p.symbols) {
		p.fail(p.next, "dice.fault.leftover")
	}
	if p.fault == nil && reach(root) > MaxResult {
		p.fail(0, "dice.fault.huge", "most", MaxResult)
	}
	if p.fault != nil {
		return nil, p.fault
	}
	return &Expression{Text: text, Root: root, Groups: p.groups}, nil
}

func (p *parser) sum() *Node {
	var node *Node
	if p.take("-") {
		node = &Node{Op: Negate, Right: p.product()}
	} else {
		node = p.product()
	}
	for {
		switch start, before := p.next, len(p.groups); {
		case p.take("+"):
			node = &Node{Op: Add, Left: node, Right: p.product()}
		case p.take("-"):
			node = &Node{Op: Subtract, Left: node, Right: p.product()}
		case p.next == p.shortEnds && (p.atDigit() || p.peek() == 'd'):
			// One short form after another needs no plus.
			node = &Node{Op: Add, Left: node, Right: p.product()}
			if len(p.groups) == before || p.groups[before].Style == "" || p.symbols[start].at != p.groups[before].start {
				p.fail(start, "dice.fault.leftover")
			}
		default:
			return node
		}
	}
}

func (p *parser) product() *Node {
	node := p.term()
	for p.take("*") {
		node = &Node{Op: Multiply, Left: node, Right: p.term()}
	}
	return node
}

func (p *parser) term() *Node {
	start := p.next
	if p.take("(") {
		return p.bracketed(start)
	}
	value, found := p.number()
	switch {
	case p.peek() == 'd':
		if !found {
			value = 1
		}
		return &Node{Op: Dice, Group: p.group(start, value)}
	case !found:
		p.fail(start, "dice.fault.term")
	case value > MaxNumber:
		p.fail(start, "dice.fault.number", "most", MaxNumber)
	}
	return &Node{Op: Number, Value: value}
}

func (p *parser) bracketed(start int) *Node {
	if p.depth++; p.depth > MaxDepth {
		p.fail(start, "dice.fault.deep", "most", MaxDepth)
		return nil
	}
	node := p.sum()
	p.depth--
	switch {
	case p.take(")"):
	case p.next < len(p.symbols):
		p.fail(p.next, "dice.fault.leftover")
	default:
		p.next = start
		p.fail(start, "dice.fault.unclosed")
	}
	return node
}

// reach is a size that neither a node's value nor any step towards it exceeds.
func reach(node *Node) float64 {
	switch node.Op {
	case Number:
		return float64(node.Value)
	case Dice:
		g := node.Group
		size := float64(g.Count * g.Sides)
		if g.Style == Paydirt {
			return 39
		}
		if g.Explode.Set() {
			size *= 50 * g.throwsPerDie() // a longer chain has a chance below e^-50
		}
		return size
	case Negate:
		return reach(node.Right)
	case Multiply:
		return math.Max(reach(node.Left), 1) * math.Max(reach(node.Right), 1)
	}
	return reach(node.Left) + reach(node.Right)
}
