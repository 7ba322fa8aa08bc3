#include "search/network/network.hpp"

namespace noughts {
namespace {

using CellValues = std::array<Channels, kMaxCells>;

/// Calls `visit(kind, line, cells)` for each line. Where the count of cells is fixed, loops over them unroll.
template <class Visit>
void for_each_line(const Graph& graph, Visit visit) {
  const auto short_lines = [&]<int Cells>(int kind) {
    for (int line = graph.starts[kind]; line < graph.starts[kind + 1]; ++line) {
      std::array<Cell, Cells> cells;
      Mask rest = graph.lines[line];
      for (Cell& cell : cells) {
        cell = first(rest);
        rest &= rest - 1;
      }
      visit(kind, line, cells);
    }
  };
  for (int kind = 0; kind < Graph::kKinds; kind += 4) {
    short_lines.template operator()<2>(kind);
    short_lines.template operator()<3>(kind + 1);
    short_lines.template operator()<4>(kind + 2);
    for (int line = graph.starts[kind + 3]; line < graph.starts[kind + 4]; ++line) {
      visit(kind + 3, line, CellsOf(graph.lines[line]));
    }
  }
}

void embed(const Network& network, const Graph& graph, CellValues& cells) {
  const int turn = graph.attacker_moves ? 1 : 0;
  for (const Cell cell : CellsOf(graph.empty)) cells[cell] = network.open_embedding[turn][graph.open >> cell & 1];
  for_each_line(graph, [&](int kind, int, const auto& members) {
    const Channels embedding = network.line_embedding[turn][kind];
    for (const Cell cell : members) cells[cell] += embedding;
  });
  for (const Cell cell : CellsOf(graph.empty)) cells[cell] = rectified(cells[cell]);
}

/// Each line hears from its cells, and then each cell from its lines. Returns the sum of the lines.
Channels pass_messages(const Network::Round& round, const Graph& graph, const CellValues& before,
                       Activations::Round& trace, CellValues& after) {
  const int turn = graph.attacker_moves ? 1 : 0;
  for (const Cell cell : CellsOf(graph.empty)) trace.cell_inputs[cell] = {};
  for_each_line(graph, [&](int, int line, const auto& members) {
    Channels input;
    for (const Cell cell : members) input += before[cell];
    trace.line_inputs[line] = input;
  });
  Channels sum;
  for_each_line(graph, [&](int kind, int line, const auto& members) {
    const Channels message = rectified(round.line[kind] * trace.line_inputs[line] + round.line_bias[turn][kind]);
    trace.lines[line] = message;
    sum += message;
    for (const Cell cell : members) trace.cell_inputs[cell] += message;
  });
  for (const Cell cell : CellsOf(graph.empty)) {
    after[cell] = rectified(round.cell * trace.cell_inputs[cell] + round.cell_bias[turn] + before[cell]);
  }
  return sum;
}

}  // namespace

void forecast(const Network& network, const Graph& graph, Activations& activations, Forecast& result) {
  const int turn = graph.attacker_moves ? 1 : 0;
  auto& cells = activations.cells;
  embed(network, graph, cells[0]);
  Channels of_lines;
  for (int i = 0; i < kRounds; ++i) {
    of_lines = pass_messages(network.rounds[i], graph, cells[i], activations.rounds[i], cells[i + 1]);
  }
  Channels of_cells;
  Channels of_best_move;
  for (const Cell cell : CellsOf(graph.empty)) of_cells += cells.back()[cell];
  for (const Cell cell : CellsOf(graph.open)) of_best_move = greater(of_best_move, cells.back()[cell]);
  activations.pools = {of_lines * kPoolScale, of_cells * kPoolScale, of_best_move};

  Channels value = network.value_bias[turn];
  Channels policy = network.policy_bias[turn];
  for (int group = 0; group < kHiddenGroups; ++group) {
    const Network::Hidden& layer = network.hidden[group];
    Channels sum = layer.threat_bias[turn][graph.threatened ? 1 : 0] + layer.horizon_bias[turn][graph.horizon];
    for (int pool = 0; pool < kPools; ++pool) sum += layer.pool[pool] * activations.pools[pool];
    activations.hidden[group] = rectified(sum);
    value += layer.value[turn] * activations.hidden[group];
    policy += layer.policy[turn] * activations.hidden[group];
  }
  activations.policy = policy;
  result.log_odds_of_proof = kOutputScale * value[0];
  result.log_work_to_prove = kOutputScale * value[1];
  result.log_work_to_disprove = kOutputScale * value[2];
  result.moves[kMaxCells] = kOutputScale * value[3];
  for (const Cell cell : CellsOf(graph.open)) result.moves[cell] = dot(policy, cells.back()[cell]);
}

}  // namespace noughts
