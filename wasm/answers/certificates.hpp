#pragma once

#include "answers/value.hpp"
#include "proof/verifier.hpp"

namespace noughts::answers {

/// `text` is the certificate as it is written.
Value proof_value(const AnyCertificate& certificate, std::string_view text);
Value verification_value(const AnyCertificate& certificate, const Verification& verification);

}  // namespace noughts::answers
