#pragma once

#include "bindings/plain.hpp"
#include "search/analysis.hpp"
#include "text/parse.hpp"

// The requests of web/src/engine/bindings.ts as the engine's values.
namespace noughts::bindings {

Rules read_rules(const val& request);
Side read_first(const val& request);
/// `{misere, strict, first, symbols, notation}`.
Parsed<ReadOptions> read_options(const val& request);
/// Those and `{board, position, game, moves}`. The position need not be able to arise.
Parsed<Reading> read_position(const val& request);
/// The same for a search, which needs a position that can arise.
Parsed<Query> read_query(const val& request);
Analysis read_analysis(const val& analysis);

}  // namespace noughts::bindings
