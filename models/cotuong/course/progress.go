package course

import (
	"maps"
	"slices"
	"time"

	"parlour/models/cotuong"
	"parlour/models/refusal"
	"parlour/models/saved"
)

// Faces are what the pieces can show, in the order in which the player steps through them.
var Faces = []cotuong.Faces{cotuong.Characters, cotuong.Pictures, cotuong.Names}

var errEvent = refusal.New("course.refusal.event")

// Event is a finished step with its grade, or else a choice of faces.
type Event struct {
	Step  string        `json:"step,omitempty"`
	Grade int           `json:"grade,omitempty"`
	Faces cotuong.Faces `json:"faces,omitempty"`
}

// Progress is what a player's events add up to.
type Progress struct {
	Grades map[string]int // the best of each finished step
	Faces  cotuong.Faces
}

// Saved is the rules of the journal of progress.
var Saved = saved.Game[Progress, Event]{
	Kind: "cotuong/learn", Format: 1, Merges: true,
	Start: func() Progress { return Progress{Grades: map[string]int{}, Faces: Faces[0]} },
	Clone: func(p Progress) Progress { return Progress{Grades: maps.Clone(p.Grades), Faces: p.Faces} },
	Check: func(_ Progress, event Event) error {
		known := Shipped().Find(func(step *Step) bool { return step.ID == event.Step }) != nil
		finished := known && event.Grade >= 1 && event.Grade <= BestGrade && event.Faces == ""
		chosen := event == Event{Faces: event.Faces} && slices.Contains(Faces, event.Faces)
		if !finished && !chosen {
			return errEvent
		}
		return nil
	},
	Apply: func(p Progress, event Event, _ time.Time) Progress {
		if event.Faces != "" {
			p.Faces = event.Faces
		} else {
			p.Grades[event.Step] = max(p.Grades[event.Step], event.Grade)
		}
		return p
	},
}

// Finished counts those of the steps that have been done.
func (p Progress) Finished(steps []*Step) (count int) {
	for _, step := range steps {
		count += min(p.Grades[step.ID], 1)
	}
	return count
}

// Grade is that of a lesson's weakest step, so 0 until all are done.
func (p Progress) Grade(lesson *Lesson) int {
	grade := BestGrade
	for _, step := range lesson.Steps {
		grade = min(grade, p.Grades[step.ID])
	}
	return grade
}

// Open returns the first of the steps that has not been done, or nil.
func (p Progress) Open(steps []*Step) *Step {
	for _, step := range steps {
		if p.Grades[step.ID] == 0 {
			return step
		}
	}
	return nil
}

// OtherFaces are the faces that follow the player's.
func (p Progress) OtherFaces() cotuong.Faces {
	return Faces[(slices.Index(Faces, p.Faces)+1)%len(Faces)]
}
