// What sets the widget's engine apart, besides the calls that it leaves out.
#include "text/compact.hpp"

bool noughts::reads_all_forms() { return false; }
