from langgraph.checkpoint.sqlite import SqliteSaver

from skillgraph.lesson import expect


class WatchedSaver(SqliteSaver):
    """Says so where a real saver would hang, waiting for its own lock."""

    listing = False

    def list(self, *args, **kwargs):
        checkpoints = [*super().list(*args, **kwargs)]
        self.listing = True
        try:
            yield from checkpoints
        finally:
            self.listing = False

    def cursor(self, transaction=True):
        problem = "Using the saver while saver.list yields would hang. Use list(saver.list(...))."
        expect(not self.listing, problem)
        return super().cursor(transaction)
