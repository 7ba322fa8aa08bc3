#include "answers/certificates.hpp"

#include "text/notation.hpp"

namespace noughts::answers {
namespace {

Value& add_claim(Value& value, const AnyCertificate& certificate) {
  const Claim claim = claim_of(certificate);
  return value.set("board", board_name(claim.shape))
      .set("position", position_text(claim.shape, claim.start))
      .set("first", side_name(claim.start.first))
      .set("misere", claim.rules.misere)
      .set("result", result_name(claim.result))
      .set("winner", claim.result == Result::Draw ? nullptr : Value(result_name(claim.result)))
      .set("version", version_of(certificate))
      .set("entries", size_of(certificate));
}

}  // namespace

Value proof_value(const AnyCertificate& certificate, std::string_view text) {
  Value value = object({});
  add_claim(value, certificate).set("certificate", text);
  return value;
}

Value verification_value(const AnyCertificate& certificate, const Verification& verification) {
  Value value = object({{"valid", verification.valid()}, {"finished", verification.finished()}});
  add_claim(value, certificate)
      .set("reason", verification.valid() ? nullptr : Value(describe(verification)))
      .set("lemma", verification.lemma)
      .set("broken", side_or_null(verification.broken))
      .set("escape", cell_list(verification.escape));
  return value;
}

}  // namespace noughts::answers
