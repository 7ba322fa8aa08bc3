#pragma once

#include "rules/judge.hpp"
#include "rules/state.hpp"
#include "search/analysis.hpp"
#include "search/solver.hpp"
#include "text/notation.hpp"
#include "text/parse.hpp"
