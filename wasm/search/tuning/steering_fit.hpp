#pragma once

#include "search/tuning/course.hpp"

namespace noughts {

/// Lowers the mean logarithm of the effort on seeded questions, by stochastic approximation (SPSA).
Steering fit_steering(const std::deque<Subject>& subjects, const Model& start, int steps, Random& random);

}  // namespace noughts
