#include <algorithm>
#include <array>
#include <tuple>

#include "check/moves.hpp"

namespace noughts {
namespace {

constexpr std::uint64_t kMostInBatches = 10000000;
constexpr std::uint64_t kMostOneByOne = 2000;
/// Every other board is too large to go through, or to solve at each step, whatever the program plays.
constexpr int kMostCells = 12;
constexpr std::size_t kCasesAtOnce = 100000;

/// A position with the program to move, and one way to it. It is small, since the cube can need millions.
struct Node {
  Node(Position position, int parent_index = -1, bool is_spoilt = false)
      : x(static_cast<std::uint32_t>(position.x)),
        o(static_cast<std::uint32_t>(position.o)),
        parent(parent_index),
        first(position.first),
        spoilt(is_spoilt) {}

  Position position() const { return {x, o, 0, first}; }

  std::uint32_t x;
  std::uint32_t o;
  /// In the level two plies above, or -1 at the start of a game.
  int parent;
  Side first;
  /// The program's move from here, once it is known.
  std::uint8_t move = 0;
  /// Whether the position is lost, and was not before one of the program's moves on the way.
  bool spoilt;
};

/// Goes through the games a ply at a time, so that the first fault of each kind is in the shortest game.
class ReplyTree {
 public:
  ReplyTree(const Exam& exam, Examiner& examiner) : exam_(&exam), examiner_(&examiner) {
    const Position start{.first = exam.options().reading.first};
    levels_.resize(exam.board().shape().cell_count() + 2);
    levels_[0].push_back({start});
    for (const Cell opening : CellsOf(exam.board().cells())) {
      if (!is_over(exam.status(start.after(opening)))) levels_[1].push_back({start.after(opening)});
    }
  }

  std::optional<CheckResult> search(std::uint64_t most_cases) {
    bool finished = true;
    for (std::size_t ply = 0; ply + 2 < levels_.size() && !lost_; ++ply) {
      keep_distinct(levels_[ply]);
      finished = result_.cases + levels_[ply].size() <= most_cases;
      if (!finished || !play_level(ply)) break;
    }
    if (!finished && !result_.failure) return {};
    return result_;
  }

 private:
  static void keep_distinct(std::vector<Node>& level) {
    const auto cells = [](const Node& node) { return std::pair(node.x, node.o); };
    std::ranges::sort(level, {}, [&](const Node& node) { return std::tuple(cells(node), !node.spoilt, node.parent); });
    const auto same = [&cells](const Node& one, const Node& next) { return cells(one) == cells(next); };
    level.erase(std::unique(level.begin(), level.end(), same), level.end());
    level.shrink_to_fit();
  }

  /// False if the program failed to give legal moves.
  bool play_level(std::size_t ply) {
    std::vector<Node>& level = levels_[ply];
    for (std::size_t begin = 0; begin < level.size() && !lost_; begin += kCasesAtOnce) {
      std::vector<CheckCase> cases(std::min(kCasesAtOnce, level.size() - begin));
      for (std::size_t at = 0; at < cases.size(); ++at) cases[at].position = level[begin + at].position();
      std::vector<std::string> answers;
      std::optional<Failure> failure = examiner_->ask(cases, answers);
      result_.cases += answers.size() + (failure ? 1 : 0);
      if (failure) {
        for (CheckCase& each : failure->cases) {
          const auto found = std::ranges::find(level, each.position, &Node::position);
          each.moves = game_to(ply, static_cast<int>(found - level.begin()));
        }
        result_.failure = std::move(failure);
        return false;
      }
      for (std::size_t at = 0; at < answers.size() && !lost_; ++at) {
        const Cell move = *exam_->read_move(answers[at]);
        level[begin + at].move = static_cast<std::uint8_t>(move);
        spellings_[move] = answers[at];
        follow(ply, static_cast<int>(begin + at));
      }
    }
    return true;
  }

  /// Judges the program's move from a node, and adds every reply to it.
  void follow(std::size_t ply, int index) {
    const Node& node = levels_[ply][index];
    const Result loss = win_for(other(node.position().turn()));
    const Position moved = node.position().after(node.move);
    const Result after = exam_->value(moved);
    const bool changed = after != exam_->value(node.position());
    if (changed && !result_.failure) blame(ply, index);
    const bool spoilt = node.spoilt || (changed && after == loss);
    if (const Status status = exam_->status(moved); is_over(status)) {
      if (spoilt && result_of(status) == loss) report_loss(ply, index, {node.move});
      return;
    }
    for (const Cell reply : CellsOf(exam_->board().cells() & ~moved.taken())) {
      const Position replied = moved.after(reply);
      const Status status = exam_->status(replied);
      if (spoilt && result_of(status) == loss) return report_loss(ply, index, {node.move, reply});
      if (is_over(status)) continue;
      levels_[ply + 2].push_back({replied, index, spoilt && exam_->value(replied) == loss});
    }
  }

  void blame(std::size_t ply, int index) {
    const Node& node = levels_[ply][index];
    result_.failure = {Defect::BadMove, {{node.position(), game_to(ply, index)}}, 0, spellings_[node.move], {}, {}};
  }

  void report_loss(std::size_t ply, int index, std::initializer_list<Cell> ending) {
    std::vector<Cell> game = game_to(ply, index);
    game.insert(game.end(), ending);
    for (; levels_[ply][index].spoilt; ply -= 2) index = levels_[ply][index].parent;
    blame(ply, index);
    if (result_.failure) result_.failure->lost_game = std::move(game);
    lost_ = true;
  }

  std::vector<Cell> game_to(std::size_t ply, int index) const {
    const Node& node = levels_[ply][index];
    if (node.parent < 0) return ply == 0 ? std::vector<Cell>{} : std::vector<Cell>{first(node.position().marks())};
    const Node& parent = levels_[ply - 2][node.parent];
    std::vector<Cell> game = game_to(ply - 2, node.parent);
    game.insert(game.end(),
                {parent.move, first(node.position().marks() & ~parent.position().after(parent.move).marks())});
    return game;
  }

  const Exam* exam_;
  Examiner* examiner_;
  /// By the number of marks. The program begins the games of the even levels.
  std::vector<std::vector<Node>> levels_;
  CheckResult result_{.coverage = Coverage::EveryReply, .cases = 0, .kept = {}, .failure = {}};
  /// How the program writes each cell.
  std::array<std::string, kMaxCells> spellings_;
  bool lost_ = false;
};

}  // namespace

std::optional<CheckResult> try_every_reply(const Exam& exam, Examiner& examiner) {
  const CheckOptions& options = exam.options();
  if (options.shape.cell_count() > kMostCells && (options.shape != kCube || options.reading.rules.misere)) return {};
  const std::uint64_t most = options.count != 0 ? options.count : options.each ? kMostOneByOne : kMostInBatches;
  return ReplyTree(exam, examiner).search(most);
}

}  // namespace noughts
