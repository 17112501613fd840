"""The search: an endless, seeded sequence of cases inside what one backend takes."""
