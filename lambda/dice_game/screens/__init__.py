"""One view of the table, drawn by an Echo Show and by the browser page alike."""
