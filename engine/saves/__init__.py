"""What is kept between visits, and the backup file. `docs/saves.md` describes the formats."""
