#include "problems/generate.hpp"

#include <algorithm>
#include <array>

#include "problems/ada.hpp"
#include "text/games.hpp"

namespace noughts {
namespace {

/// Tries at one case before its kind is taken not to exist within the range of marks.
constexpr int kMaxAttempts = 200000;
constexpr int kWinsInSample = 100;
constexpr std::array<std::string_view, 6> kTrickyNames{"",        "last-move", "two-lines", "centre-loses",
                                                       "longest", "mixed"};

std::string_view tricky_name(Tricky kind) { return kTrickyNames[static_cast<std::size_t>(kind)]; }

bool is_game(Problem problem) { return problem == Problem::Judge || problem == Problem::Referee; }

bool has_centre(Shape shape) { return shape.cell_count() % 2 == 1; }

Cell centre_of(Shape shape) { return shape.cell_count() / 2; }

GenerateOptions with_own_board(GenerateOptions options) {
  if (options.problem == Problem::Ada) options.shape = kCube;
  return options;
}

std::string move_list_text(Shape shape, std::span<const Cell> moves) {
  std::string text;
  for (const Cell move : moves) text += concat({text.empty() ? "[" : ",[", coordinates_text(shape, move, 0, ","), "]"});
  return concat({"[", text, "]"});
}

std::string rows_text(Shape shape, Position position) {
  const std::string cells = cells_text(shape, position);
  std::string text;
  for (std::size_t at = 0; at < cells.size(); at += shape.width) {
    if (at > 0) text += '\n';
    text.append(cells, at, shape.width);
  }
  return text;
}

}  // namespace

Parsed<Tricky> parse_tricky(std::string_view name) {
  const auto found = std::ranges::find(kTrickyNames, name);
  if (found != kTrickyNames.end()) return static_cast<Tricky>(found - kTrickyNames.begin());
  return error_at(
      {}, {"found the tricky kind ", quote(name), "; expected last-move, two-lines, centre-loses, longest or mixed"});
}

Generator::Generator(Solver& solver, const GenerateOptions& options)
    : solver_(&solver),
      options_(with_own_board(options)),
      sampler_(options_.shape, options.seed, options.min_marks, options.max_marks) {
  const int most_marks = std::min(options.max_marks, options_.shape.cell_count());
  if (options.count == 0 || options.count > kMaxCount) {
    error_ = error_at({}, {"found a count of ", options.count, "; expected 1 to ", kMaxCount});
  } else if (options.min_marks < 0 || options.max_marks < 0) {
    error_ = error_at({}, {"found a negative number of marks; expected 0 or more"});
  } else if (options.min_marks > most_marks) {
    error_ = error_at({}, {"the fewest marks, ", options.min_marks, ", are more than the most, ", most_marks});
  } else {
    choose_kinds();
  }
}

void Generator::choose_kinds() {
  if (options_.tricky == Tricky::None) {
    kinds_ = {Tricky::None};
    return;
  }
  if (is_game(options_.problem)) {
    kinds_ = {Tricky::LastMove, Tricky::TwoLines};
  } else if (has_centre(options_.shape)) {
    kinds_ = {Tricky::CentreLoses, Tricky::Longest};
  } else {
    kinds_ = {Tricky::Longest};
  }
  if (options_.tricky == Tricky::Mixed) return;
  if (std::ranges::find(kinds_, options_.tricky) == kinds_.end()) {
    error_ = error_at(
        {}, {"the tricky kind ", tricky_name(options_.tricky), " does not suit ", problem_name(options_.problem),
             " on the ", board_name(options_.shape), " board; expected ", tricky_name(kinds_.front()),
             kinds_.size() > 1 ? " or " : "", kinds_.size() > 1 ? tricky_name(kinds_.back()) : ""});
  }
  kinds_ = {options_.tricky};
}

Generator::Stage Generator::step() {
  if (error_ || made_ == options_.count) return Stage::Finished;
  if (solving_) {
    if (!solving_->step()) return Stage::Working;
    const Solution solution = solving_->solution();
    solving_.reset();
    return weigh(candidate_, solution);
  }
  if (++attempts_ <= kMaxAttempts) return is_game(options_.problem) ? try_game() : try_position();
  if (wins_sampled_ > 0) return offer_position(longest_.position, longest_.result);
  give_up_kind();
  return Stage::Working;
}

std::string Generator::lead_in() const {
  if (options_.problem != Problem::Ada) return {};
  return made_ == 1 ? concat({options_.count, "\n\n"}) : "\n";
}

Generator::Stage Generator::try_game() {
  const bool judge = options_.problem == Problem::Judge;
  const auto play = kind() == Tricky::None       ? sampler_.game(judge)
                    : kind() == Tricky::LastMove ? sampler_.win(1, true)
                                                 : sampler_.win(2, false);
  if (!play) return Stage::Working;
  if (judge) return offer(move_list_text(options_.shape, play->moves), judge_verdict(play->status));
  if (!is_over(play->status)) return Stage::Working;
  return offer(cell_names(options_.shape, play->moves), referee_verdict(play->status));
}

Generator::Stage Generator::try_position() {
  const auto play = sampler_.unfinished();
  if (!play) return Stage::Working;
  candidate_ = play->position;
  if (kind() == Tricky::None && !options_.answers) return offer_position(candidate_, Result::Unknown);
  if (kind() == Tricky::CentreLoses && !has(candidate_.marks(), centre_of(options_.shape))) return Stage::Working;
  const Detail detail = kind() == Tricky::Longest ? Detail::Distance : Detail::Result;
  solving_.emplace(*solver_, Query{options_.shape, kNormal, candidate_}, detail);
  return Stage::Working;
}

Generator::Stage Generator::weigh(Position position, const Solution& solution) {
  if (kind() == Tricky::None) return offer_position(position, solution.result);
  if (kind() == Tricky::CentreLoses) {
    const Side owner = has(position.x, centre_of(options_.shape)) ? Side::X : Side::O;
    return solution.result == win_for(other(owner)) ? offer_position(position, solution.result) : Stage::Working;
  }
  if (!solution.plies) return Stage::Working;
  if (*solution.plies > longest_.plies) longest_ = {position, solution.result, *solution.plies};
  return ++wins_sampled_ < kWinsInSample ? Stage::Working : offer_position(longest_.position, longest_.result);
}

Generator::Stage Generator::offer_position(Position position, Result result) {
  if (options_.problem == Problem::Solve) return offer(position_text(options_.shape, position), result_name(result));
  return offer(rows_text(kCube, position), result == Result::Unknown ? "" : ada_verdict(result));
}

Generator::Stage Generator::offer(std::string input, std::string_view answer) {
  input_ = std::move(input) + '\n';
  answer_ = options_.answers ? answer : "";
  ++made_;
  restart();
  return Stage::Case;
}

void Generator::give_up_kind() {
  if (kinds_.size() == 1) {
    const int most_marks = std::min(options_.max_marks, options_.shape.cell_count());
    error_ = error_at({}, {"found no ", tricky_name(options_.tricky), options_.tricky == Tricky::None ? "" : " ",
                           "case for ", problem_name(options_.problem), " with ", options_.min_marks, " to ",
                           most_marks, " marks on the ", board_name(options_.shape), " board in ", kMaxAttempts,
                           " tries. Choose another range of marks, kind or board"});
  }
  kinds_.erase(kinds_.begin() + static_cast<std::ptrdiff_t>(made_ % kinds_.size()));
  restart();
}

void Generator::restart() {
  attempts_ = 0;
  wins_sampled_ = 0;
  longest_ = {};
}

GenerateTask::GenerateTask(Solver& solver, const GenerateOptions& options) : generator_(solver, options) {
  if (options.count <= kMaxPasteCases) return;
  generated_.error = error_at({}, {"found a count of ", options.count, "; expected at most ", kMaxPasteCases,
                                   ". The command line has no such limit"});
}

bool GenerateTask::step() {
  if (generated_.error) return true;
  const Generator::Stage stage = generator_.step();
  if (stage == Generator::Stage::Case) {
    generated_.input += generator_.lead_in() + generator_.input();
    if (!generator_.answer().empty()) generated_.answers += concat({generator_.answer(), "\n"});
  }
  if (generated_.input.size() > kMaxPasteBytes) {
    generated_.error = error_at({}, {"the data would be larger than the limit of ", kMaxPasteBytes >> 20,
                                     " MB. The command line has no such limit"});
  }
  if (stage != Generator::Stage::Finished) return false;
  generated_.error = generator_.error();
  return true;
}

}  // namespace noughts
