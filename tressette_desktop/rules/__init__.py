"""This package models cards, deals, scoring, matches and their record, with only the standard library."""
