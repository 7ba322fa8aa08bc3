#include "proof/verifier.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "proof/forcing_check.hpp"
#include "proof/symmetry_group.hpp"
#include "rules/state.hpp"

namespace noughts {
namespace {

using proof::completing_cells;
using proof::Marks;

/// A step's work, counted in moves of the forcing check. Anything else costs about one for each symmetry.
constexpr std::size_t kWorkPerStep = 4000;
/// Bounds the memory. A position that is not remembered is checked again.
constexpr std::size_t kMaxRemembered = 1'000'000;

std::vector<Mask> unblocked_lines(const Board& board, Mask blocked) {
  std::vector<Mask> lines;
  for (const Mask line : board.lines()) {
    if ((line & blocked) == 0) lines.push_back(line);
  }
  return lines;
}

/// Whether the marks and blocked cells lie on the board, one to a cell.
bool fits(Position position, Shape shape) {
  return (position.taken() & ~shape.all_cells()) == 0 && (position.x & position.o) == 0 &&
         (position.marks() & position.blocked) == 0;
}

Flaw flaw_in_header(const Certificate& certificate) {
  if (!certificate.shape.valid() || !fits(certificate.start, certificate.shape)) return Flaw::BadStart;
  const Board board(certificate.shape);
  if (!examine(board, certificate.start).legal()) return Flaw::BadStart;
  for (const auto& generator : certificate.symmetries) {
    if (!proof::is_symmetry(generator, board, certificate.start.blocked)) return Flaw::BadSymmetry;
  }
  return Flaw::None;
}

/// Walks every game in which the winner follows the certificate, and stops at the first that is not won.
class Walk {
 public:
  /// The certificate's header must be sound.
  Walk(const Certificate& certificate, Verification& report)
      : certificate_(certificate),
        report_(report),
        board_(certificate.shape),
        open_cells_(board_.cells() & ~certificate.start.blocked),
        lines_(unblocked_lines(board_, certificate.start.blocked)),
        group_(certificate.symmetries, certificate.shape.cell_count()),
        forcing_(lines_) {}

  bool finished() const { return !report_.valid() || (begun_ && turns_.empty() && !forcing_.running()); }

  /// Does the next piece of work, and returns its cost.
  std::size_t advance() {
    if (forcing_.running()) {
      forcing_.advance();
      if (!forcing_.running()) answer_after_forcing_check();
      return 1;
    }
    if (group_.grow()) {
      if (group_.size() > Certificate::kMaxSymmetries) report_.flaw = Flaw::TooManySymmetries;
    } else if (moves_.size() < certificate_.entries.size()) {
      index(certificate_.entries[moves_.size()]);
    } else if (!begun_) {
      begin();
    } else {
      try_next_defence();
    }
    return group_.size() + certificate_.symmetries.size();
  }

 private:
  /// A position on the current line with the loser to move.
  struct Turn {
    Marks marks;
    Mask untried = 0;
    std::size_t plies = 0;
  };
  struct ChosenMove {
    Cell cell = kNoCell;
    bool used = false;
  };

  Marks by_part(Position position) const {
    return {position.marks_of(certificate_.winner), position.marks_of(other(certificate_.winner))};
  }
  Mask empty_cells(Marks marks) const { return open_cells_ & ~marks.winner & ~marks.loser; }

  void fail(Flaw flaw) {
    report_.flaw = flaw;
    report_.escape = line_;
  }

  void index(const Certificate::Entry& entry) {
    const Position position{entry.x, entry.o, certificate_.start.blocked};
    const Marks marks = by_part(position);
    if (!fits(position, certificate_.shape) || entry.move < 0 || entry.move >= kMaxCells ||
        !has(empty_cells(marks), entry.move)) {
      return fail(Flaw::BadEntry);
    }
    const auto [least, symmetry] = group_.least_image(marks);
    if (!moves_.emplace(least, ChosenMove{(*symmetry)[entry.move]}).second) fail(Flaw::RepeatedEntry);
  }

  void begin() {
    begun_ = true;
    const Status status = examine(board_, certificate_.start).status;
    if (status == Status::Draw) return fail(Flaw::Drawn);
    if (is_over(status)) {
      if ((status == Status::XWon) != (certificate_.winner == Side::X)) fail(Flaw::Lost);
    } else if (certificate_.start.turn() == certificate_.winner) {
      answer(by_part(certificate_.start));
    } else {
      open_turn(by_part(certificate_.start));
    }
  }

  /// The loser is to move: every empty cell is a defence to be beaten.
  void open_turn(Marks marks) {
    if (empty_cells(marks) == 0) return fail(Flaw::Drawn);
    if (const Mask wins = completing_cells(lines_, marks.loser, marks.winner)) {
      line_.push_back(first(wins));
      return fail(Flaw::Lost);
    }
    // Marks are only ever added, so a position seen before is not on the current line: it has been checked in full.
    const Marks least = group_.least_image(marks).marks;
    if (seen_.contains(least)) return;
    if (seen_.size() < kMaxRemembered) seen_.insert(least);
    turns_.push_back({marks, empty_cells(marks), line_.size()});
  }

  void try_next_defence() {
    Turn& turn = turns_.back();
    if (turn.untried == 0) return turns_.pop_back();
    const Cell defence = first(turn.untried);
    turn.untried &= ~bit(defence);
    line_.resize(turn.plies);
    line_.push_back(defence);
    ++report_.defences;
    answer({turn.marks.winner, turn.marks.loser | bit(defence)});
  }

  /// The winner is to move: rules 1 to 3 of certificate.hpp.
  void answer(Marks marks) {
    if (empty_cells(marks) == 0) return fail(Flaw::Drawn);
    if (completing_cells(lines_, marks.winner, marks.loser) != 0) return;
    const auto [least, symmetry] = group_.least_image(marks);
    if (const auto entry = moves_.find(least); entry != moves_.end()) {
      ChosenMove& chosen = entry->second;
      if (!std::exchange(chosen.used, true)) ++report_.entries_used;
      const auto source = std::find(symmetry->begin(), symmetry->end(), chosen.cell) - symmetry->begin();
      return play(marks, static_cast<Cell>(source));
    }
    unanswered_ = marks;
    forcing_.start(marks);
    if (!forcing_.running()) answer_after_forcing_check();
  }

  /// Rule 4.
  void answer_after_forcing_check() {
    if (forcing_.wins()) return;
    const Mask threats = completing_cells(lines_, unanswered_.loser, unanswered_.winner);
    if (count(threats) != 1) return fail(Flaw::Uncovered);
    play(unanswered_, first(threats));
  }

  void play(Marks marks, Cell move) {
    line_.push_back(move);
    open_turn({marks.winner | bit(move), marks.loser});
  }

  const Certificate& certificate_;
  Verification& report_;
  Board board_;
  Mask open_cells_;
  std::vector<Mask> lines_;
  proof::SymmetryGroup group_;
  proof::ForcingCheck forcing_;
  /// The entries, turned to their least images.
  std::map<Marks, ChosenMove> moves_;
  std::set<Marks> seen_;
  bool begun_ = false;
  std::vector<Turn> turns_;
  std::vector<Cell> line_;
  /// The position that the forcing check is working on.
  Marks unanswered_;
};

}  // namespace

class VerifyTask::Progress {
 public:
  Certificate certificate;
  Verification report;
  std::unique_ptr<Walk> walk;
};

VerifyTask::VerifyTask(Certificate certificate) : progress_(std::make_unique<Progress>()) {
  progress_->certificate = std::move(certificate);
  progress_->report.flaw = flaw_in_header(progress_->certificate);
  if (progress_->report.valid()) progress_->walk = std::make_unique<Walk>(progress_->certificate, progress_->report);
}

VerifyTask::~VerifyTask() = default;

bool VerifyTask::step() {
  Walk* walk = progress_->walk.get();
  if (walk == nullptr) return true;
  for (std::size_t work = 0; work < kWorkPerStep && !walk->finished();) work += walk->advance();
  return walk->finished();
}

const Verification& VerifyTask::verification() const { return progress_->report; }

const Certificate& VerifyTask::certificate() const { return progress_->certificate; }

Verification verify(Certificate certificate) {
  VerifyTask task(std::move(certificate));
  task.run_for(kNoTimeLimit);
  return task.verification();
}

std::string_view describe(Flaw flaw) {
  switch (flaw) {
    case Flaw::None:
      return "every defence loses";
    case Flaw::BadStart:
      return "the start cannot arise in play";
    case Flaw::BadSymmetry:
      return "a symmetry does not keep the lines and the blocked cells";
    case Flaw::TooManySymmetries:
      return "the symmetries generate more than 1,024";
    case Flaw::BadEntry:
      return "an entry is not a position with a legal move";
    case Flaw::RepeatedEntry:
      return "two entries are for the same position, up to symmetry";
    case Flaw::Uncovered:
      return "a defence is answered by neither an entry nor a forcing sequence";
    case Flaw::Lost:
      return "the defender completes a line";
    case Flaw::Drawn:
      return "the defender fills the board for a draw";
  }
  return {};
}

}  // namespace noughts
