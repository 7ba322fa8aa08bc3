#pragma once

#include <string>

#include "proof/verifier.hpp"
#include "search/analysis.hpp"
#include "text/games.hpp"

// What `--json` prints: one object, with no line ending. The names are those of the JavaScript API.
namespace noughts::cli {

std::string game_json(std::string_view verdict, const Game& game);
std::string ada_json(Result result);
std::string state_json(const Board& board, Position position, const State& state);
std::string solution_json(const Solution& solution);
std::string analysis_json(const Analysis& analysis, bool complete);
/// `answer` is left out if it is empty.
std::string generated_json(std::string_view input, std::string_view answer);
std::string proof_json(const Certificate& certificate, std::string_view text);
std::string verification_json(const Certificate& certificate, const Verification& verification);

}  // namespace noughts::cli
