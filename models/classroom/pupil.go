package classroom

import (
	"fmt"
	"slices"
	"time"

	"parlour/models/nickname"
)

const (
	// LongestPause is the most that one step adds to a task's time: a break is no work.
	LongestPause = 5 * time.Minute
	// MaxWrong is how many different wrong answers are kept of one pupil's task.
	MaxWrong = 20
)

// Outcome is how a task stands for a pupil.
type Outcome string

// The outcomes.
const (
	Untouched Outcome = ""
	Begun     Outcome = "begun"
	Solved    Outcome = "solved"
	Missed    Outcome = "missed" // over, and not solved
)

// Pupil is somebody in one assignment.
type Pupil struct {
	ID      string // the secret in their cookie
	Name    string // from the teacher's list, or else a nickname.Nickname
	PIN     int    // gets the name back on another device
	Version int
	Active  time.Time
	Work    map[int]Work // by the task's index
}

// Work is what a pupil has done about one task.
type Work struct {
	Version int           `json:"version"`
	State   string        `json:"state"` // the kind's own
	Outcome Outcome       `json:"outcome"`
	Tries   int           `json:"tries"` // the wrong answers, and the right one
	Hints   int           `json:"hints"`
	Time    time.Duration `json:"time"`
	Wrong   []string      `json:"wrong,omitempty"`
}

// Over reports whether there is nothing more to do.
func (w Work) Over() bool { return w.Outcome == Solved || w.Outcome == Missed }

// Step is a kind's verdict on one action.
type Step struct {
	State  string
	Solved bool
	Missed bool   // the task ends unsolved
	Hint   bool   // the action was a call for help
	Wrong  string // a wrong answer, spelt alike for all who give it
}

// Admit makes a pupil beside those who have the names taken. A name counts only if the plan has a list.
func (a Assignment) Admit(id, name string, taken []string, random uint32, now time.Time) (Pupil, error) {
	own, found := a.Find(name)
	switch name, listed := own.Whole, len(a.Names) > 0; {
	case a.Closed:
		return Pupil{}, ErrClosed
	case listed && !found:
		return Pupil{}, ErrNoName
	case listed && slices.Contains(taken, name):
		return Pupil{}, ErrTaken
	case len(taken) >= MaxPupils:
		return Pupil{}, ErrFull
	case !listed:
		own.Whole = string(nickname.For(id))
		for i := 0; slices.Contains(taken, own.Whole); i++ {
			own.Whole = string(nickname.For(fmt.Sprint(id, i)))
		}
	}
	// No leading zero, which a child would leave out.
	return Pupil{ID: id, Name: own.Whole, PIN: 1000 + int(random%9000), Active: now, Work: map[int]Work{}}, nil
}

// Record adds a step to a task, with the time since the pupil's last one.
func (p *Pupil) Record(task int, step Step, now time.Time) {
	work := p.Work[task]
	work.Version++
	work.State, work.Outcome = step.State, Begun
	work.Time += min(max(now.Sub(p.Active), 0), LongestPause)
	if step.Hint {
		work.Hints++
	}
	if step.Solved || step.Wrong != "" {
		work.Tries++
	}
	if step.Wrong != "" && len(work.Wrong) < MaxWrong && !slices.Contains(work.Wrong, step.Wrong) {
		work.Wrong = append(work.Wrong, step.Wrong)
	}
	if step.Solved {
		work.Outcome = Solved
	} else if step.Missed {
		work.Outcome = Missed
	}
	p.Work[task], p.Active = work, now
}

// Solved counts the pupil's solved tasks.
func (p *Pupil) Solved() (count int) {
	for _, work := range p.Work {
		if work.Outcome == Solved {
			count++
		}
	}
	return count
}

// Next is the first task after this one that is not over, going round. It is -1 if no other is left.
func (p *Pupil) Next(after, tasks int) int {
	for i := 1; i <= tasks; i++ {
		if task := (after + i) % tasks; task != after && !p.Work[task].Over() {
			return task
		}
	}
	return -1
}
