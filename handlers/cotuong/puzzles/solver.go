package puzzles

import (
	"context"
	"sync"

	"parlour/handlers/searches"
	"parlour/models/cotuong/board"
	"parlour/models/cotuong/puzzle"
)

const remembered = 500

// Solver runs the puzzles' searches in the site's pool. They are bounded by nodes and
// so ignore the pool's clock. Its methods may refuse with searches.ErrBusy.
type Solver struct {
	pool  *searches.Pool
	mutex sync.Mutex
	found map[string]puzzle.Puzzle // a class that opens one link needs one search
}

// NewSolver returns a solver that remembers nothing yet.
func NewSolver(pool *searches.Pool) *Solver {
	return &Solver{pool: pool, found: map[string]puzzle.Puzzle{}}
}

// Find is puzzle.Find, without a search for a position of the collection or one seen lately.
func (s *Solver) Find(ctx context.Context, start board.Position) (found puzzle.Puzzle, err error) {
	key, known := puzzle.Key(&start), false
	if entry := puzzle.Lookup(&start); entry != nil {
		found = entry.Puzzle
	} else if found, known = s.recall(key); !known {
		err = s.Think(ctx, func() {
			if found, known = s.recall(key); !known { // somebody ahead in the queue may have asked the same
				found = puzzle.Find(start)
				s.remember(key, found)
			}
		})
	}
	found.Start = start
	return found, err
}

// Judge is Puzzle.Judge.
func (s *Solver) Judge(ctx context.Context, p puzzle.Puzzle, tries []board.Move) (attempt puzzle.Attempt, refused error) {
	if len(tries) == 0 {
		return p.Begin(), nil
	}
	if err := s.Think(ctx, func() { attempt, refused = p.Judge(tries) }); err != nil {
		return p.Begin(), err
	}
	return attempt, refused
}

// Think runs any other search, such as that for a hint.
func (s *Solver) Think(ctx context.Context, search func()) error {
	return s.pool.Run(ctx, func(func() bool) { search() })
}

func (s *Solver) recall(key string) (puzzle.Puzzle, bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	found, known := s.found[key]
	return found, known
}

func (s *Solver) remember(key string, found puzzle.Puzzle) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.found) >= remembered {
		clear(s.found)
	}
	s.found[key] = found
}
