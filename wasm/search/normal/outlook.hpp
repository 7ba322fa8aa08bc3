#pragma once

#include "search/core/record.hpp"
#include "search/network/steering.hpp"
#include "search/normal/forcing_win.hpp"
#include "search/normal/step.hpp"

namespace noughts {

/// How long to look for forcing wins at a node. A search that fails costs ten that succeed, so a side with little
/// hope gets less.
struct Outlook {
  /// For the mover.
  ForcingEffort win;
  /// For the waiting side: were it to move again, and after each defence to that.
  ForcingEffort threat;
  ForcingEffort after_defence;
};

inline Outlook thorough_outlook(const Steering& steering) {
  const ForcingEffort thorough{3, static_cast<int>(steering.thorough_nodes)};
  return {thorough, thorough, thorough};
}

/// After a step from a node that was estimated to have `costs`.
template <class Lines>
Outlook outlook_after(const Step<Lines>& step, bool threatened, Costs costs, const Steering& steering) {
  const auto has_hope = [&](bool attacker) {
    return attacker ? costs.proof <= costs.disproof * steering.attack.hope
                    : costs.disproof <= costs.proof * steering.defence.hope;
  };
  Outlook outlook = thorough_outlook(steering);
  if (!has_hope(step.node.attacker_moves)) outlook.win.nodes = static_cast<int>(steering.win_nodes);
  if (!has_hope(!step.node.attacker_moves)) {
    outlook.threat = {2, static_cast<int>(steering.threat_nodes)};
    outlook.after_defence = {1, static_cast<int>(steering.defence_nodes)};
  }
  // Any win of the mover's was there before the step too, and would have been found then.
  if (step.plies == 1 ? !threatened : step.plies <= 2) outlook.win = kForksOnly;
  return outlook;
}

}  // namespace noughts
