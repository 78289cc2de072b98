"""One HTML file that shows a result: its map, classes, audit, settling, fields and least certain rows."""

from all_labeller.ui.report.page import write_report

__all__ = ["write_report"]
