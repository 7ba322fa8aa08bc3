#pragma once

#include "bindings/plain.hpp"
#include "search/analysis.hpp"

// The engine's values as web/src/engine/types.ts describes them, and back.
namespace noughts::bindings {

Plain cell_or_null(Cell cell);
Plain text_or_null(std::string_view text);
Plain side_or_null(std::optional<Side> side);
val cell_list(std::span<const Cell> cells);
val cell_list(Mask cells);
val line_list(std::span<const Mask> lines);
val solution_value(const Solution& solution);
val analysis_value(const Analysis& analysis);

Rules read_rules(const val& request);
/// `{board, misere, position, moves}`. The position need not be able to arise.
Parsed<Query> read_position(const val& request);
/// The same for a search, which needs a position that can arise.
Parsed<Query> read_query(const val& request);
Analysis read_analysis(const val& analysis);

}  // namespace noughts::bindings
