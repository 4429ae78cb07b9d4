package classroom

import (
	"slices"
	"strings"
	"unicode/utf8"

	"parlour/models/classroom/sheet"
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

// Adopt takes over another plan. Tasks that were here already stay, after the other's.
func (p *Plan) Adopt(other Plan) error {
	other.Tasks = slices.Clone(other.Tasks)
	for _, task := range p.Tasks {
		if !slices.Contains(other.Tasks, task) {
			if err := other.Add(task); err != nil {
				return err
			}
		}
	}
	*p = other
	return nil
}

// ReadTitle allows an empty one.
func ReadTitle(text string) (string, error) {
	title := typed.Tidy(text)
	if utf8.RuneCountInString(title) > MaxTitle {
		return "", refusal.New("classroom.refuse.title", "most", MaxTitle)
	}
	return title, nil
}

// ReadNames reads a class list: a name to a line, or all of them on one line with commas.
func ReadNames(text string) ([]string, error) {
	entries, err := sheet.Names(text)
	if err != nil {
		return nil, err
	}
	if len(entries) > MaxPupils {
		return nil, ErrFull
	}
	var names []string
	for _, entry := range entries {
		if utf8.RuneCountInString(entry.Text) > MaxName {
			return nil, refusal.New("classroom.refuse.long_name", "line", entry.Line, "most", MaxName)
		}
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, entry.Text) }) {
			return nil, refusal.New("classroom.refuse.same_name", "name", entry.Text)
		}
		names = append(names, entry.Text)
	}
	return names, nil
}
