"""What is written for other programs and people: a run's reports, and exported cases."""
