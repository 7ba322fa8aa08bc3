#include "cli/json.hpp"

#include <nlohmann/json.hpp>

#include "problems/ada.hpp"

namespace noughts::cli {
namespace {

using Json = nlohmann::ordered_json;

template <class T>
Json null_unless(bool known, const T& value) {
  return known ? Json(value) : Json();
}

Json plies_json(std::optional<int> plies) { return plies ? Json(*plies) : Json(); }

Json cells_json(Mask cells) {
  Json list = Json::array();
  for (const Cell cell : CellsOf(cells)) list.push_back(cell);
  return list;
}

Json lines_json(const std::vector<Mask>& lines) {
  Json list = Json::array();
  for (const Mask line : lines) list.push_back(cells_json(line));
  return list;
}

Json solution_object(const Solution& solution) {
  Json object;
  object["result"] = result_name(solution.result);
  object["plies"] = plies_json(solution.plies);
  object["move"] = null_unless(solution.move != kNoCell, solution.move);
  object["nodes"] = solution.nodes;
  return object;
}

Json certificate_object(const Certificate& certificate) {
  Json object;
  object["board"] = board_name(certificate.shape);
  object["position"] = position_text(certificate.shape, certificate.start);
  object["winner"] = side_name(certificate.winner);
  object["entries"] = certificate.entries.size();
  return object;
}

}  // namespace

std::string game_json(std::string_view verdict, const Game& game) {
  Mask winning_cells = 0;
  for (const Mask line : game.winning_lines) winning_cells |= line;
  Json object;
  object["verdict"] = verdict;
  object["winningCells"] = cells_json(winning_cells);
  object["winningLines"] = lines_json(game.winning_lines);
  object["decidingMove"] = null_unless(game.deciding_move != 0, game.deciding_move);
  object["warning"] = null_unless(!game.warning.empty(), game.warning);
  return object.dump();
}

std::string ada_json(Result result) {
  Json object;
  object["verdict"] = ada_verdict(result);
  object["result"] = result_name(result);
  return object.dump();
}

std::string state_json(const Board& board, Position position, const State& state) {
  Json object;
  object["status"] = state.legal() ? status_name(state.status) : "illegal";
  object["reason"] = null_unless(!state.legal(), illegality_reason(state.illegality, position));
  object["position"] = position_text(board.shape(), position);
  object["turn"] = null_unless(state.legal() && !is_over(state.status), side_name(position.turn()));
  object["legal"] = cells_json(state.legal_moves);
  object["winningLines"] = lines_json(complete_lines(board, position));
  return object.dump();
}

std::string solution_json(const Solution& solution) { return solution_object(solution).dump(); }

std::string analysis_json(const Analysis& analysis, bool complete) {
  Json object = solution_object(analysis.solution);
  Json& moves = object["moves"] = Json::array();
  for (const MoveValue& value : analysis.moves) {
    Json& move = moves.emplace_back();
    move["cell"] = value.cell;
    move["result"] = result_name(value.result);
    move["plies"] = plies_json(value.plies);
  }
  object["line"] = analysis.line;
  object["complete"] = complete;
  return object.dump();
}

std::string generated_json(std::string_view input, std::string_view answer) {
  Json object;
  object["input"] = input;
  if (!answer.empty()) object["answer"] = answer;
  return object.dump();
}

std::string proof_json(const Certificate& certificate, std::string_view text) {
  Json object = certificate_object(certificate);
  object["certificate"] = text;
  return object.dump();
}

std::string verification_json(const Certificate& certificate, const Verification& verification) {
  Json object;
  object["valid"] = verification.valid();
  object.update(certificate_object(certificate));
  object["reason"] = null_unless(!verification.valid(), describe(verification.flaw));
  object["escape"] = verification.escape;
  return object.dump();
}

}  // namespace noughts::cli
