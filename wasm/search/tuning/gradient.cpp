#include "search/tuning/gradient.hpp"

namespace noughts {
namespace {

using CellValues = std::array<Channels, kMaxCells>;

void add_outer(Matrix& gradient, const Channels& input, const Channels& by_output) {
  for (int lane = 0; lane < kChannels; ++lane) gradient[lane] += by_output * input[lane];
}

/// Returns the derivative by each pool.
std::array<Channels, kPools> through_head(const Network& transposed, const Graph& graph, const Activations& activations,
                                          const Channels& by_value, const Channels& by_policy, Network& gradient) {
  const int turn = graph.attacker_moves ? 1 : 0;
  gradient.value_bias[turn] += by_value;
  gradient.policy_bias[turn] += by_policy;
  std::array<Channels, kPools> by_pool;
  for (int group = 0; group < kHiddenGroups; ++group) {
    const Network::Hidden& back = transposed.hidden[group];
    Network::Hidden& layer = gradient.hidden[group];
    const Channels& hidden = activations.hidden[group];
    add_outer(layer.value[turn], hidden, by_value);
    add_outer(layer.policy[turn], hidden, by_policy);
    const Channels by_sum = gated(back.value[turn] * by_value + back.policy[turn] * by_policy, hidden);
    layer.threat_bias[turn][graph.threatened ? 1 : 0] += by_sum;
    layer.horizon_bias[turn][graph.horizon] += by_sum;
    for (int pool = 0; pool < kPools; ++pool) {
      add_outer(layer.pool[pool], activations.pools[pool], by_sum);
      by_pool[pool] += back.pool[pool] * by_sum;
    }
  }
  return by_pool;
}

/// Turns `by_cell` from the derivative by the round's output into that by its input.
void through_round(const Network::Round& back, const Graph& graph, const Activations::Round& trace,
                   const CellValues& output, const Channels& by_every_line, CellValues& by_cell,
                   Network::Round& gradient) {
  const int turn = graph.attacker_moves ? 1 : 0;
  static CellValues by_input;
  for (const Cell cell : CellsOf(graph.empty)) {
    by_cell[cell] = gated(by_cell[cell], output[cell]);
    gradient.cell_bias[turn] += by_cell[cell];
    add_outer(gradient.cell, trace.cell_inputs[cell], by_cell[cell]);
    by_input[cell] = back.cell * by_cell[cell];
  }
  for (int kind = 0; kind < Graph::kKinds; ++kind) {
    for (int line = graph.starts[kind]; line < graph.starts[kind + 1]; ++line) {
      Channels by_line = by_every_line;
      for (const Cell cell : CellsOf(graph.lines[line])) by_line += by_input[cell];
      by_line = gated(by_line, trace.lines[line]);
      gradient.line_bias[turn][kind] += by_line;
      add_outer(gradient.line[kind], trace.line_inputs[line], by_line);
      const Channels by_member = back.line[kind] * by_line;
      for (const Cell cell : CellsOf(graph.lines[line])) by_cell[cell] += by_member;
    }
  }
}

void through_embedding(const Graph& graph, const CellValues& output, CellValues& by_cell, Network& gradient) {
  const int turn = graph.attacker_moves ? 1 : 0;
  for (const Cell cell : CellsOf(graph.empty)) {
    by_cell[cell] = gated(by_cell[cell], output[cell]);
    gradient.open_embedding[turn][graph.open >> cell & 1] += by_cell[cell];
  }
  for (int kind = 0; kind < Graph::kKinds; ++kind) {
    Channels sum;
    for (int line = graph.starts[kind]; line < graph.starts[kind + 1]; ++line) {
      for (const Cell cell : CellsOf(graph.lines[line])) sum += by_cell[cell];
    }
    gradient.line_embedding[turn][kind] += sum;
  }
}

}  // namespace

void add_gradient(const Network& transposed, const Graph& graph, const Activations& activations,
                  const Forecast& by_output, Mask scored_moves, Network& gradient) {
  const CellValues& last = activations.cells.back();
  Channels by_value;
  int lane = 0;
  for (const float slope : {by_output.log_odds_of_proof, by_output.log_work_to_prove, by_output.log_work_to_disprove,
                            by_output.moves[kMaxCells]}) {
    by_value.set(lane++, kOutputScale * slope);
  }
  Channels by_policy;
  for (const Cell move : CellsOf(scored_moves)) by_policy += last[move] * by_output.moves[move];
  auto [by_lines, by_cells, by_best_move] = through_head(transposed, graph, activations, by_value, by_policy, gradient);

  static CellValues by_cell;
  for (const Cell cell : CellsOf(graph.empty)) by_cell[cell] = by_cells * kPoolScale;
  for (const Cell move : CellsOf(scored_moves)) by_cell[move] += activations.policy * by_output.moves[move];
  for (const Cell move : CellsOf(graph.open)) {
    // Each lane of the greatest goes back to the first move that has it.
    const Channels rest = gated(by_best_move, activations.pools[2] + last[move] * -1);
    by_cell[move] += by_best_move + rest * -1;
    by_best_move = rest;
  }
  for (int i = kRounds - 1; i >= 0; --i) {
    through_round(transposed.rounds[i], graph, activations.rounds[i], activations.cells[i + 1],
                  i == kRounds - 1 ? by_lines * kPoolScale : Channels{}, by_cell, gradient.rounds[i]);
  }
  through_embedding(graph, activations.cells[0], by_cell, gradient);
}

Network transpose(Network network) {
  for_each_matrix(network, [](Matrix& matrix) {
    const Matrix old = matrix;
    for (int row = 0; row < kChannels; ++row) {
      for (int lane = 0; lane < kChannels; ++lane) matrix[row].set(lane, old[lane][row]);
    }
  });
  return network;
}

}  // namespace noughts
