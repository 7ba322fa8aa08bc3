#pragma once

#include "search/tuning/reals.hpp"

namespace noughts {

/// Adds to `gradient` the derivative of a loss by each weight, given its derivative by each output.
/// It takes no account of rounding or saturation.
void add_gradient(const RealNetwork& transposed, const Graph& graph, const Activations& activations,
                  const Forecast& by_output, Mask scored_moves, RealNetwork& gradient);

/// The network of these weights, with every matrix transposed.
RealNetwork transposed_network(const Weights& weights);

}  // namespace noughts
