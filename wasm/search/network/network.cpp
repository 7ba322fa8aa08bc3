#include "search/network/network.hpp"

namespace noughts {
namespace {

/// Visits as many cells for every line, since a branch on their number would cost more than the spare visits.
template <class Visit>
void for_each_cell(int run, Mask cells, Visit visit) {
  const auto next = [&] {
    visit(std::countr_zero(cells));
    cells &= cells - 1;
  };
  next();
  next();
  next();
  next();
#pragma GCC unroll 1
  for (int i = 4; i < run; ++i) next();
}

void embed(const Network& network, const Graph& graph, Activations& activations) {
  const int turn = graph.attacker_moves ? 1 : 0;
  const int size = graph.size;
  const int run = graph.run;
  auto& embedded = activations.embedded;
  for (const Cell cell : CellsOf(graph.empty)) embedded[cell] = network.open_embedding[turn][graph.open >> cell & 1];
  for (int line = 0; line < size; ++line) {
    const Channels embedding = network.line_embedding[turn][graph.kinds[line]];
    for_each_cell(run, graph.lines[line], [&](Cell cell) { embedded[cell] += embedding; });
  }
  embedded.back() = {};
  for (const Cell cell : CellsOf(graph.empty)) {
    embedded[cell] = rectified(embedded[cell]);
    activations.cells[cell] = embedded[cell] + network.cell_bias[turn];
  }
}

/// Each line hears from its cells, and then each cell from its lines. Returns the sum of the messages.
Channels pass_messages(const Network& network, const Graph& graph, Activations& activations) {
  const int turn = graph.attacker_moves ? 1 : 0;
  const int size = graph.size;
  const int run = graph.run;
  for (int line = 0; line < size; ++line) {
    Channels input;
    for_each_cell(run, graph.lines[line], [&](Cell cell) { input += activations.embedded[cell]; });
    activations.line_inputs[line] = input;
  }
  Channels sum;
  for (int line = 0; line < size; ++line) {
    const int kind = graph.kinds[line];
    const Channels heard = network.line[kind] * activations.line_inputs[line] + network.line_bias[turn][kind];
    const Channels message = greater(heard, heard >> kLeakShift) >> kMessageShift;
    activations.messages[line] = message;
    sum += message;
    for_each_cell(run, graph.lines[line], [&](Cell cell) { activations.cells[cell] += message; });
  }
  return sum;
}

/// Not inlined, so that the widget holds one copy for all of the last layers.
[[gnu::noinline]] void add_product(Channels& sum, const Network::Matrix& matrix, const Channels& input) {
  sum += matrix * input;
}

}  // namespace

void forecast(const Network& network, const Graph& graph, Activations& activations, Forecast& result) {
  const int turn = graph.attacker_moves ? 1 : 0;
  auto& cells = activations.cells;
  embed(network, graph, activations);
  const Channels of_lines = pass_messages(network, graph, activations);
  Channels of_cells;
  Channels of_best_move;
  for (const Cell cell : CellsOf(graph.empty)) of_cells += cells[cell] = rectified(cells[cell]);
  for (const Cell cell : CellsOf(graph.open)) of_best_move = greater(of_best_move, cells[cell]);
  activations.pools = {of_lines >> kLinePoolShift, of_cells >> kCellPoolShift, of_best_move};

  Channels value = network.value_bias[turn];
  Channels policy = network.policy_bias[turn];
  for (int group = 0; group < kHiddenGroups; ++group) {
    const Network::Hidden& layer = network.hidden[group];
    Channels sum = layer.threat_bias[turn][graph.threatened ? 1 : 0] + layer.horizon_bias[turn][graph.horizon];
    for (int pool = 0; pool < kPools; ++pool) add_product(sum, layer.pool[pool], activations.pools[pool]);
    activations.hidden[group] = rectified(sum);
    add_product(value, layer.value[turn], activations.hidden[group]);
    add_product(policy, layer.policy[turn], activations.hidden[group]);
  }
  activations.policy = policy;
  const auto output = [&](int lane) { return kOutputScale / Channels::kOne * static_cast<float>(value[lane]); };
  result.log_odds_of_proof = output(0);
  result.log_work_to_prove = output(1);
  result.log_work_to_disprove = output(2);
  result.moves[kMaxCells] = output(3);
  for (const Cell cell : CellsOf(graph.open)) result.moves[cell] = dot(cells[cell], policy);
}

}  // namespace noughts
