"""Each module solves one game: `build` gives the members of the zip that ships at `PATH`."""
