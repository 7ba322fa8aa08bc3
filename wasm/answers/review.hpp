#pragma once

#include "answers/value.hpp"
#include "play/review.hpp"

namespace noughts::answers {

Value review_value(const Review& review);

}  // namespace noughts::answers
