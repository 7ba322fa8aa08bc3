#pragma once

#include "search/network/network.hpp"

namespace noughts {

/// Adds to `gradient` the derivative of a loss by each weight, given its derivative by each output.
/// `transposed` is the network with every matrix transposed.
void add_gradient(const Network& transposed, const Graph& graph, const Activations& activations,
                  const Forecast& by_output, Mask scored_moves, Network& gradient);

/// Calls `visit` on each of the network's matrices.
template <class Visit>
void for_each_matrix(Network& network, Visit visit) {
  for (Network::Round& round : network.rounds) {
    for (Matrix& matrix : round.line) visit(matrix);
    visit(round.cell);
  }
  for (Network::Hidden& layer : network.hidden) {
    for (Matrix& matrix : layer.pool) visit(matrix);
    for (Matrix& matrix : layer.value) visit(matrix);
    for (Matrix& matrix : layer.policy) visit(matrix);
  }
}

Network transpose(Network network);

}  // namespace noughts
