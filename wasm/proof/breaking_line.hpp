// Finds the line of play that shows why a version 2 certificate fails. No verdict depends on this file.
#pragma once

#include "proof/lemmas.hpp"
#include "proof/verification.hpp"

namespace noughts::proof {

/// Sets the report's escape and broken side. The lemma at `index` fails, by `move` if that is a cell.
/// Every lemma must be well formed.
void show_false_lemma(const LemmaCertificate& certificate, std::size_t index, Cell move, Verification& report);

/// The same where every lemma holds, but a strategy does not fit the start.
void show_wrong_start(const LemmaCertificate& certificate, Verification& report);

}  // namespace noughts::proof
