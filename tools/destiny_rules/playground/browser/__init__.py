"""What runs under Pyodide. It may import nothing that `bundle` leaves out."""
