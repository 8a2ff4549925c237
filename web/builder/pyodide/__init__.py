"""Every build step that depends on Pyodide's internals. `docs/pyodide.md` lists the assumptions."""
