#include "search/prover.hpp"

#include <limits>
#include <map>

#include "search/memory.hpp"
#include "search/obligations.hpp"

namespace noughts {
namespace {

constexpr std::size_t kUnlimited = std::numeric_limits<std::size_t>::max();
/// A rival move gets this many turns of search to be proven, beyond twice what the position itself took.
constexpr std::uint64_t kSpareTurns = 8;

}  // namespace

/// Chooses a move for each position that needs an entry, depth first. Among the winning moves that it compares,
/// it keeps the one whose proof has the fewest entries.
class ProveTask::Progress {
 public:
  Progress(Solver& solver, const Query& query, int effort)
      : arena_(solver.memory().arena_for(query.shape)),
        verdict_(solver, query, Detail::Result),
        effort_(std::max(effort, 1)) {
    certificate_.shape = query.shape;
    certificate_.start = query.position;
  }

  bool step() {
    if (finished_) return true;
    if (!obligations_) {
      if (verdict_.step()) begin();
    } else if (choices_.size() == 1 && choices_.front().next_need == first_needs().size()) {
      collect();
    } else {
      work(choices_.back());
    }
    return finished_;
  }

  Result result() const { return verdict_.solution().result; }
  const Certificate& certificate() const { return certificate_; }
  std::size_t chosen_positions() const { return finished_ ? certificate_.entries.size() : chosen_.size(); }
  std::size_t open_positions() const {
    std::size_t open = 0;
    for (const Choice& choice : choices_) {
      if (choice.stage == Stage::Measuring) open += choice.options.back().needs.size() - choice.next_need;
    }
    return open;
  }

 private:
  struct Option {
    Cell move = kNoCell;
    std::vector<Marks> needs;
    /// The entries of its proof, counting a shared one each time that it is reached.
    std::size_t size = kUnlimited;
  };

  enum class Stage : std::uint8_t { Solving, Listing, Testing, Measuring };

  /// The work on one position.
  struct Choice {
    Position position;
    Stage stage = Stage::Solving;
    std::unique_ptr<Search> search;
    std::uint64_t turns = 0;
    std::uint64_t turn_limit = 0;
    Cell proven_move = kNoCell;
    Mask unlisted = 0;
    /// The one with the fewest needs is last, and is the one being tested or measured.
    std::vector<Option> options;
    std::size_t next_need = 0;
    int compared = 0;
    Option best;
  };

  const std::vector<Marks>& first_needs() const { return choices_.front().options.back().needs; }

  void begin() {
    finished_ = result() == Result::Draw;
    if (finished_) return;
    certificate_.winner = result() == Result::X ? Side::X : Side::O;
    obligations_.emplace(arena_, certificate_.start, certificate_.winner);
    certificate_.symmetries = obligations_->symmetries().generators();
    finished_ = verdict_.solution().plies == 0;
    if (finished_) return;
    Choice& start = choices_.emplace_back();
    start.stage = Stage::Measuring;
    start.options.push_back({kNoCell, *obligations_->from(certificate_.start, kUnlimited), 0});
  }

  void work(Choice& choice) {
    switch (choice.stage) {
      case Stage::Solving:
        return solve(choice);
      case Stage::Listing:
        return list_next(choice);
      case Stage::Testing:
        return test(choice);
      case Stage::Measuring:
        return measure(choice);
    }
  }

  void solve(Choice& choice) {
    const Book* book = arena_.book();
    choice.proven_move = book != nullptr ? book->find(choice.position).move : kNoCell;
    if (choice.proven_move == kNoCell) {
      if (!choice.search) choice.search = arena_.start({choice.position, certificate_.winner, kNoHorizon, true}, false);
      choice.search->advance();
      choice.turn_limit += 2;
      if (!choice.search->costs().solved()) return;
      assert(choice.search->costs().proven());
      choice.proven_move = choice.search->move();
      choice.search.reset();
      choice.unlisted = arena_.board().cells() & ~choice.position.taken() & ~bit(choice.proven_move);
    }
    choice.turn_limit += kSpareTurns * effort_;
    choice.options.push_back(
        {choice.proven_move, *obligations_->from(choice.position.after(choice.proven_move), kUnlimited)});
    choice.stage = Stage::Listing;
  }

  void list_next(Choice& choice) {
    const std::size_t proven_needs = choice.options.front().needs.size();
    if (choice.unlisted == 0 || proven_needs == 0) {
      std::sort(choice.options.begin(), choice.options.end(), [](const Option& a, const Option& b) {
        return std::pair(a.needs.size(), a.move) > std::pair(b.needs.size(), b.move);
      });
      choice.stage = Stage::Testing;
      return;
    }
    const Cell move = first(choice.unlisted);
    choice.unlisted &= ~bit(move);
    const Position after = choice.position.after(move);
    // A bare threat has one need, but brings the win no nearer.
    if (arena_.glance(after, certificate_.winner, {0, 0}).own_threats != 0) return;
    auto needs = obligations_->from(after, proven_needs + 2 * (effort_ - 1));
    if (!needs) return;
    const auto same = [&](const Option& option) { return option.needs == *needs; };
    if (std::any_of(choice.options.begin(), choice.options.end(), same)) return;
    if (needs->empty()) choice.unlisted = 0;
    choice.options.push_back({move, std::move(*needs)});
  }

  void test(Choice& choice) {
    if (choice.options.empty() || choice.compared == effort_ ||
        choice.options.back().needs.size() + 1 >= choice.best.size) {
      chosen_[{choice.position.x, choice.position.o}] = std::move(choice.best);
      choices_.pop_back();
      return;
    }
    Option& option = choice.options.back();
    if (option.move != choice.proven_move) {
      if (!choice.search)
        choice.search = arena_.start({choice.position.after(option.move), certificate_.winner}, false);
      choice.search->advance();
      const Costs costs = choice.search->costs();
      if (!costs.solved() && ++choice.turns < choice.turn_limit) return;
      choice.search.reset();
      choice.turns = 0;
      if (!costs.proven()) return choice.options.pop_back();
    }
    option.size = 1 + option.needs.size();
    choice.next_need = 0;
    choice.stage = Stage::Measuring;
  }

  void measure(Choice& choice) {
    Option& option = choice.options.back();
    if (choice.next_need == option.needs.size() || option.size >= choice.best.size) {
      if (option.size < choice.best.size) choice.best = std::move(option);
      choice.options.pop_back();
      ++choice.compared;
      choice.stage = Stage::Testing;
      return;
    }
    const Marks need = option.needs[choice.next_need];
    const auto known = chosen_.find(need);
    if (known == chosen_.end()) {
      choices_.emplace_back().position = obligations_->position_of(need);
      return;
    }
    option.size += known->second.size - 1;
    ++choice.next_need;
  }

  /// Keeps the entries that play can reach from the start.
  void collect() {
    for (std::vector<Marks> pending = first_needs(); !pending.empty();) {
      const auto entry = chosen_.find(pending.back());
      pending.pop_back();
      if (entry == chosen_.end()) continue;
      certificate_.entries.push_back({entry->first.first, entry->first.second, entry->second.move});
      pending.insert(pending.end(), entry->second.needs.begin(), entry->second.needs.end());
      chosen_.erase(entry);
    }
    finished_ = true;
  }

  Arena& arena_;
  SolveTask verdict_;
  int effort_;
  std::optional<Obligations> obligations_;
  std::vector<Choice> choices_;
  std::map<Marks, Option> chosen_;
  Certificate certificate_;
  bool finished_ = false;
};

ProveTask::ProveTask(Solver& solver, const Query& query, int effort)
    : progress_(std::make_unique<Progress>(solver, query, effort)) {}
ProveTask::~ProveTask() = default;
bool ProveTask::step() { return progress_->step(); }
Result ProveTask::result() const { return progress_->result(); }
const Certificate& ProveTask::certificate() const { return progress_->certificate(); }
std::size_t ProveTask::chosen_positions() const { return progress_->chosen_positions(); }
std::size_t ProveTask::open_positions() const { return progress_->open_positions(); }

}  // namespace noughts
