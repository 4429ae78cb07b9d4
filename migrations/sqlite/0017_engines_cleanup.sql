-- +goose Up
-- Migration 16, which is written in Go, has converted what these held.
ALTER TABLE documents DROP COLUMN moves;
DROP TABLE cotuong_matches;
