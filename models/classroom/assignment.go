// Package classroom is the rules of assignments: what a teacher plans, who joins, and
// how their work adds up. It knows no game; a task is a text that only its kind can read.
package classroom

import (
	"errors"
	"strings"
	"time"
	"unicode"

	"parlour/models/codes"
	"parlour/models/refusal"
)

// The limits.
const (
	MaxTasks       = 30
	MaxPupils      = 100
	MaxAssignments = 2000 // of one teacher
	MaxTitle       = 80
	MaxName        = 60
	CodeLength     = codes.JoinLength
	KeptDays       = 400 // for pupils' names and results, after the last use
)

// The refusals.
var (
	ErrNoTasks     = refusal.New("classroom.refuse.no_tasks")
	ErrTasks       = refusal.New("classroom.refuse.tasks", "most", MaxTasks)
	ErrRepeated    = refusal.New("classroom.refuse.repeated")
	ErrAssignments = refusal.New("classroom.refuse.assignments", "most", MaxAssignments)
	ErrFull        = refusal.New("classroom.refuse.full", "most", MaxPupils)
	ErrClosed      = refusal.New("classroom.refuse.closed")
	ErrTaken       = refusal.New("classroom.refuse.taken")
	ErrNoName      = refusal.New("classroom.refuse.no_name")
	ErrNoHints     = refusal.New("classroom.refuse.no_hints")
	ErrCode        = refusal.New("classroom.refuse.code")
)

// What the store answers when somebody else was quicker.
var (
	ErrStale     = errors.New("changed meanwhile")
	ErrCodeInUse = errors.New("the code is in use")
)

// Assignment is a plan that has been handed out. Its plan never changes.
type Assignment struct {
	Plan
	ID      string // the teacher's secret
	Code    string // all that pupils get
	Teacher string
	Closed  bool
	Created time.Time
	Expires time.Time // when the pupils' names and results go, unless it is used before; zero once they have gone
}

// Assign hands a plan out.
func Assign(plan Plan, id, teacher string, code codes.Code, now time.Time) (Assignment, error) {
	if len(plan.Tasks) == 0 {
		return Assignment{}, ErrNoTasks
	}
	if len(plan.Tasks) > MaxTasks {
		return Assignment{}, ErrTasks
	}
	if err := CheckNames(plan.List()); err != nil {
		return Assignment{}, refusal.InField("names", err)
	}
	return Assignment{
		Plan: plan, ID: id, Code: string(code), Teacher: teacher,
		Created: now, Expires: now.AddDate(0, 0, KeptDays),
	}, nil
}

// Use returns the day to which a use at this time keeps the pupils' work, and whether that is worth storing.
func (a Assignment) Use(now time.Time) (expires time.Time, later bool) {
	expires = now.AddDate(0, 0, KeptDays)
	return expires, expires.Sub(a.Expires) >= 24*time.Hour
}

// ReadCode reads a join code as a child types it, or as the end of a link that has been through a chat.
func ReadCode(text string) (string, error) {
	text, _, _ = strings.Cut(text, "?")
	text = strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	code, err := codes.Read(text[strings.LastIndex(text, "/")+1:], CodeLength)
	return string(code), err
}
