#include "answers/certificates.hpp"

#include "text/notation.hpp"

namespace noughts::answers {
namespace {

Value& add_claim(Value& value, const Certificate& certificate) {
  return value.set("board", board_name(certificate.shape))
      .set("position", position_text(certificate.shape, certificate.start))
      .set("first", side_name(certificate.start.first))
      .set("winner", side_name(certificate.winner))
      .set("entries", certificate.entries.size());
}

}  // namespace

Value proof_value(const Certificate& certificate, std::string_view text) {
  Value value = object({});
  add_claim(value, certificate).set("certificate", text);
  return value;
}

Value verification_value(const Certificate& certificate, const Verification& verification) {
  Value value = object({{"valid", verification.valid()}, {"finished", verification.finished()}});
  add_claim(value, certificate)
      .set("reason", verification.valid() ? nullptr : Value(describe(verification.flaw)))
      .set("escape", cell_list(verification.escape));
  return value;
}

}  // namespace noughts::answers
