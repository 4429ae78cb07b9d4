package classroom

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"parlour/models/refusal"
	"parlour/models/typed"
)

// Task is one thing to solve. Spec may hold the answer, so it never goes to a pupil.
type Task struct {
	Kind string `json:"kind"`
	Spec string `json:"spec"`
}

// Plan is all that a teacher decides.
type Plan struct {
	Title    string   `json:"title"`
	Language string   `json:"language"` // "" leaves it to each pupil's browser
	Hints    bool     `json:"hints"`
	Names    []string `json:"names,omitempty"` // without them, pupils get generated ones
	Shown    []string `json:"shown,omitempty"` // what pupils see of each name
	Tasks    []Task   `json:"tasks,omitempty"`
}

// Draft is the plan that a teacher is working on. Version 0 has never been stored.
type Draft struct {
	Plan
	Version int
}

// Add puts a task at the end.
func (p *Plan) Add(task Task) error {
	switch {
	case slices.Contains(p.Tasks, task):
		return ErrRepeated
	case len(p.Tasks) >= MaxTasks:
		return ErrTasks
	}
	p.Tasks = append(p.Tasks, task)
	return nil
}

// Remove takes a task out, if there is one at that index.
func (p *Plan) Remove(at int) {
	if at >= 0 && at < len(p.Tasks) {
		p.Tasks = slices.Delete(p.Tasks, at, at+1)
	}
}

// Swap exchanges a task and the one after it, if there are both.
func (p *Plan) Swap(at int) {
	if at >= 0 && at < len(p.Tasks)-1 {
		p.Tasks[at], p.Tasks[at+1] = p.Tasks[at+1], p.Tasks[at]
	}
}

// Blank reports whether replacing the plan would lose nothing.
func (p *Plan) Blank() bool { return p.Title == "" && len(p.Names)+len(p.Tasks) == 0 }

// Absorb adds what another plan has, even past the limits, which then hold the plan up until it is trimmed.
func (p *Plan) Absorb(other Plan) {
	if p.Blank() {
		*p = other
		return
	}
	names := p.List()
	for _, name := range other.List() {
		if !slices.Contains(p.Names, name.Whole) {
			names = append(names, name)
		}
	}
	p.SetList(names)
	p.Title = cmp.Or(p.Title, other.Title)
	for _, task := range other.Tasks {
		if !slices.Contains(p.Tasks, task) {
			p.Tasks = append(p.Tasks, task)
		}
	}
}

// List is the class list. A plan that was stored without shown names gets the proposed ones.
func (p *Plan) List() []Name {
	names := NamesOf(p.Names)
	for i := range min(len(p.Shown), len(names)) {
		names[i].Shown = p.Shown[i]
	}
	return names
}

// SetList replaces the class list.
func (p *Plan) SetList(names []Name) {
	p.Names, p.Shown = nil, nil
	for _, name := range names {
		p.Names, p.Shown = append(p.Names, name.Whole), append(p.Shown, name.Shown)
	}
}

// Find looks a name up on the list, by what is shown of it or by all of it.
func (p *Plan) Find(text string) (Name, bool) {
	names := p.List()
	i := slices.IndexFunc(names, func(name Name) bool { return name.Shown == text })
	if i < 0 {
		i = slices.Index(p.Names, text)
	}
	if i < 0 {
		return Name{Whole: text, Shown: text}, false
	}
	return names[i], true
}

// ShownOf is what pupils see of a whole name.
func (p *Plan) ShownOf(whole string) string {
	if i := slices.Index(p.Names, whole); i >= 0 {
		return p.List()[i].Shown
	}
	return whole
}

// ReadTitle allows an empty one.
func ReadTitle(text string) (string, error) {
	title := typed.Tidy(text)
	if utf8.RuneCountInString(title) > MaxTitle {
		return "", refusal.New("classroom.refuse.title", "most", MaxTitle)
	}
	return title, nil
}
