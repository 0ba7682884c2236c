"""Plays and analyses through `piecework uci` with python-chess, which is the client that lichess-bot uses."""

import unittest

import chess
import chess.engine
import chess.variant
from chess.engine import Cp, Limit, Mate

MATE_IN_TWO = "7k/8/5K2/8/8/8/8/R7 w - - 0 1"


class Client(unittest.TestCase):
    def setUp(self):
        self.engine = chess.engine.SimpleEngine.popen_uci(["node", "dist/cli/main.js", "uci"], timeout=120)
        self.addCleanup(self.engine.quit)
        # python-chess only logs a line that it cannot read, such as one with an illegal move.
        self.enterContext(self.assertNoLogs("chess.engine", "WARNING"))

    def play(self, board, plies, limit, **options):
        for _ in range(plies):
            if board.is_game_over():
                break
            result = self.engine.play(board, limit, info=chess.engine.INFO_ALL, **options)
            self.assertIn(result.move, board.legal_moves)
            self.assertEqual(result.info["pv"][0], result.move)
            board.push(result.move)

    def test_mates_on_a_clock_with_the_options_of_a_bot(self):
        self.engine.configure({"Hash": 32, "Threads": 1, "Move Overhead": 50})
        board = chess.Board(MATE_IN_TWO)
        self.play(board, 3, Limit(white_clock=300, black_clock=300, white_inc=2, black_inc=2))
        self.assertTrue(board.is_checkmate())

    def test_plays_every_variant_that_both_know(self):
        for name in ["atomic", "antichess", "giveaway", "suicide", "kingofthehill", "racingkings", "horde", "3check", "crazyhouse"]:
            with self.subTest(name):
                self.play(chess.variant.find_variant(name)(), 60, Limit(nodes=200))

    def test_castles_in_chess960(self):
        board = chess.Board("4rkr1/4p1p1/8/8/8/8/8/4K1R1 w G - 0 1", chess960=True)
        self.assertEqual(board.san(self.engine.play(board, Limit(depth=3)).move), "O-O#")

    def test_ponders_whether_or_not_the_guess_is_played(self):
        board = chess.Board()
        for guessed in [True, False, True]:
            result = self.engine.play(board, Limit(depth=4), ponder=True)
            board.push(result.move)
            self.assertIn(result.ponder, board.legal_moves)
            board.push(next(move for move in board.legal_moves if (move == result.ponder) == guessed))
        self.play(board, 2, Limit(depth=2))

    def test_gives_several_lines_with_the_best_first(self):
        lines = self.engine.analyse(chess.Board(MATE_IN_TWO), Limit(depth=5), multipv=3)
        scores = [line["score"].white() for line in lines]
        self.assertEqual(scores[0], Mate(2))
        self.assertEqual(scores, sorted(scores, reverse=True))
        self.assertEqual(len({line["pv"][0] for line in lines}), 3)

    def test_streams_an_endless_analysis_until_it_is_stopped(self):
        with self.engine.analysis(chess.Board()) as analysis:
            depths = [info["depth"] for info, _ in zip(analysis, range(5))]
        self.assertEqual(depths, [1, 2, 3, 4, 5])
        self.assertIn(analysis.wait().move, chess.Board().legal_moves)

    def test_keeps_to_the_moves_that_it_is_given(self):
        only = chess.Move.from_uci("g2g4")
        self.assertEqual(self.engine.play(chess.Board(), Limit(depth=3), root_moves=[only]).move, only)

    def test_scores_a_finished_game(self):
        for fen, score in [("R6k/8/7K/8/8/8/8/8 b - - 0 1", Mate(0)), ("7k/5Q2/7K/8/8/8/8/8 b - - 0 1", Cp(0))]:
            self.assertEqual(self.engine.analyse(chess.Board(fen), Limit(depth=3))["score"].relative, score)


if __name__ == "__main__":
    unittest.main()
