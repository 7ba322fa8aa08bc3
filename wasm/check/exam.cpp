#include "check/exam.hpp"

#include <algorithm>
#include <array>

#include "problems/ada.hpp"
#include "problems/appraisal.hpp"
#include "problems/case_text.hpp"
#include "text/characters.hpp"
#include "text/games.hpp"
#include "text/parse.hpp"

namespace noughts {
namespace {

constexpr std::size_t kMostCubesInAFile = 1000;
constexpr std::size_t kMostLinesInABatch = 20000;
constexpr std::uint64_t kNodesForRightMoves = 5000000;

constexpr std::array<std::string_view, 4> kJudgeVerdicts{"A", "B", "Draw", "Pending"};
constexpr std::array<std::string_view, 3> kRefereeVerdicts{"X", "O", "T"};
constexpr std::array<std::string_view, 2> kAdaVerdicts{"Ada", "Vinit"};

/// The reader of moves passes over labels, but here they are prompts.
bool has_words(std::string_view line) {
  const auto both_letters = [](char one, char next) { return is_letter(byte_of(one)) && is_letter(byte_of(next)); };
  return holds_any(line, ":?>=#") || std::ranges::adjacent_find(line, both_letters) != line.end();
}

}  // namespace

Exam::Exam(Solver& solver, CheckOptions options)
    : solver_(&solver),
      options_(std::move(options)),
      board_(options_.problem == Problem::Ada ? kCube : options_.shape) {
  options_.shape = board_.shape();
}

std::size_t Exam::most_cases_at_once() const {
  if (options_.each || options_.problem == Problem::Referee) return 1;
  return options_.problem == Problem::Ada ? kMostCubesInAFile : kMostLinesInABatch;
}

std::string Exam::input(std::span<const CheckCase> cases) const {
  std::string text = options_.problem == Problem::Ada ? concat({cases.size(), "\n"}) : "";
  for (const CheckCase& each : cases) text += case_text(each);
  return text;
}

std::string Exam::case_text(const CheckCase& asked) const {
  const Shape shape = board_.shape();
  if (options_.problem == Problem::Judge) return move_list_text(shape, asked.moves) + '\n';
  if (options_.problem == Problem::Ada) return concat({"\n", rows_text(shape, asked.position), "\n"});
  if (options_.problem == Problem::Move) return position_text(shape, asked.position, options_.reading.symbols) + '\n';
  std::string text;
  for (const Cell move : asked.moves) text += coordinates_text(shape, move, 1, " ") + '\n';
  return text;
}

Mask Exam::right_moves(Position position) const {
  AppraisalTask task(*solver_, query(position), Asked::Moves, {.nodes = kNodesForRightMoves});
  task.run_for(kNoTimeLimit);
  return task.appraisal().keeping;
}

std::span<const std::string_view> Exam::verdicts() const {
  if (options_.problem == Problem::Judge) return kJudgeVerdicts;
  if (options_.problem == Problem::Referee) return kRefereeVerdicts;
  if (options_.problem == Problem::Ada) return kAdaVerdicts;
  return {};
}

std::string Exam::expected(const CheckCase& asked) const {
  const Position position = asked.position;
  if (options_.problem == Problem::Judge) return std::string(judge_verdict(status(position)));
  if (options_.problem == Problem::Referee) return std::string(referee_verdict(status(position)));
  if (options_.problem == Problem::Ada) return std::string(ada_verdict(value(position)));
  return choice_text(board_.shape(), right_moves(position), options_.reading.notation);
}

std::optional<Defect> Exam::mark(const CheckCase& asked, std::string_view line) const {
  if (options_.problem == Problem::Move) {
    const Parsed<Cell> move = read_move(line);
    if (!move) return Defect::NotAnAnswer;
    return has(asked.position.taken(), *move) ? std::optional(Defect::IllegalMove) : std::nullopt;
  }
  if (line == expected(asked)) return {};
  return std::ranges::count(verdicts(), line) != 0 ? Defect::WrongAnswer : Defect::NotAnAnswer;
}

Parsed<Cell> Exam::read_move(std::string_view line) const {
  const auto refusal = [line] { return error_at({}, {"found ", quote(line), "; expected one cell"}); };
  if (has_words(line)) return refusal();
  const Parsed<std::vector<Cell>> moves = parse_moves(board_.shape(), line, {.notation = options_.reading.notation});
  if (!moves) return moves.error();
  if (moves->size() != 1) return refusal();
  return moves->front();
}

std::string Exam::moves_text(std::span<const Cell> cells) const {
  std::string text;
  for (const Cell cell : cells) {
    text += concat({text.empty() ? "" : " ", move_text(board_.shape(), cell, options_.reading.notation)});
  }
  return text;
}

}  // namespace noughts
