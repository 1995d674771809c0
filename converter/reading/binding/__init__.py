"""Statements to constraints: each statement finds its marks, and says what holds for their digits."""
