"""The playground's files on the site: its data, and the runtime that plays scenarios."""
