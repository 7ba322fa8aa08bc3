#pragma once

#include "prover/lemma_prover.hpp"
#include "prover/lemma_writer.hpp"

namespace noughts {

/// Proves that a side does not lose under normal rules. It goes depth first, and ends a line of play as soon as an
/// earlier lemma, or pairs and the potential, hold.
class DrawProver final : public LemmaProver {
 public:
  DrawProver(PreparedBoard& prepared, LemmaCertificate& certificate);

  bool holds_at_once(Side player) override;
  void begin(Side player) override;
  State advance() override;
  std::vector<Level> levels() const override;

 private:
  /// A position with the opponent to move, whose lemma is being worked out. The first is the start, with either to
  /// move.
  struct Frame {
    Ground ground;
    /// The cells that the lemmas above would rather this one did without.
    Mask dear = 0;
    Level level;

    /// For a Split lemma: the sharing, and the lemmas of its parts so far.
    std::optional<Sharing> sharing;
    std::vector<LemmaLink> parts;

    /// For an Answers lemma: the moves that need an answer, and those that still lack one.
    Mask moves = 0;
    Mask unanswered = 0;
    std::vector<Answer> answers;
    /// The answer under way, and the position that it has reached, while the player is to move there.
    OwnedStep step;
    std::optional<Ground> turn;
  };

  void take_up_next_move(Frame& frame);
  void take_up_next_part(Frame& frame);
  void choose_move(Frame& frame);
  void take_advice(Frame& frame, const Search& search);
  void play(Frame& frame, Cell move);
  bool ends_with(Frame& frame, Cell move);
  void enter(const Ground& ground, Mask dear, bool simplest);
  void deliver(LemmaLink link);
  void leave(LemmaLink link);

  std::optional<OwnedStep> recall(const Ground& ground, bool player_moves, Mask dear);
  std::optional<LemmaLink> static_lemma(const Ground& ground, Mask dear);
  Mask own_threats(const Ground& ground) const;
  bool blocking_is_enough(const Ground& ground, const CellWeights& weights);
  Question question_for(const Ground& ground) const;
  static Mask dear_below(const Frame& frame);

  LemmaWriter writer_;
  PairingSearch pairing_;
  Side player_ = Side::X;
  std::deque<Frame> frames_;
  bool refuted_ = false;
};

}  // namespace noughts
