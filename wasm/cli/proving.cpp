// The commands for certificates.
#include "answers/certificates.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/progress.hpp"
#include "cli/queries.hpp"
#include "proof/format.hpp"
#include "prover/prover.hpp"

namespace noughts::cli {
namespace {

Parsed<Query> read_one_query(const Options& options) {
  QueryReader reader(options, [] {});
  std::optional<Query> query;
  if (reader.next()) {
    query = reader.query();
    if (reader.next()) return error_at(reader.place(), {"found a second position; expected one for a certificate"});
  }
  if (const auto& error = reader.error()) return *error;
  if (!query) return error_at({1}, {"found a count of 0; expected one position"});
  return *query;
}

/// Stops reading once the text is past the limit, which the certificate's reader then reports.
std::string read_certificate_text(const std::string& file) {
  FileSource source(file);
  Decoder decoder;
  std::string text;
  for (std::string_view bytes = source.read(); !bytes.empty(); bytes = source.read()) {
    decoder.decode(bytes, text);
    if (text.size() > kMaxCertificateBytes) return text;
  }
  decoder.finish(text);
  return text;
}

std::string entries_text(std::size_t entries) { return concat({entries, entries == 1 ? " entry" : " entries"}); }

std::string verification_text(const Certificate& certificate, const Verification& verification) {
  if (verification.valid()) {
    return concat({"valid: ", side_name(certificate.winner), " wins ",
                   position_text(certificate.shape, certificate.start), " on ", board_name(certificate.shape),
                   certificate.start.first == Side::O ? " after o began" : "", ", with ",
                   entries_text(certificate.entries.size())});
  }
  if (!verification.finished()) return concat({"unknown: ", describe(verification.flaw)});
  return concat({"invalid: ", describe(verification.flaw),
                 verification.escape.empty() ? "" : "\nescape: ", cell_names(certificate.shape, verification.escape)});
}

}  // namespace

int run_prove(const Options& options) {
  Output output;
  const Parsed<Query> query = read_one_query(options);
  if (!query) return output.finish(query.error());

  Solver solver(solver_options(options));
  ProveTask task(solver, *query, options.effort);
  Pulse pulse;
  const bool finished = run_task(task, options.time, pulse, [&task](Milliseconds spent) {
    show_progress(
        concat({entries_text(task.chosen_positions()), ", ", task.open_positions(), " open, ", seconds_text(spent)}));
  });
  if (!finished || task.result() == Result::Draw) {
    complain(finished ? "the position is a draw, so there is no win to prove"
                      : "the time ran out before the proof was complete. Give --time a higher figure");
    return kNotProven;
  }
  const std::string text = write_certificate(task.certificate());
  output.write(options.json ? json(answers::proof_value(task.certificate(), text)) + '\n' : text);
  return output.finish();
}

int run_verify(const Options& options) {
  Output output;
  CertificateReading reading = read_certificate(read_certificate_text(options.file));
  if (reading.fault) {
    return output.finish(error_at({static_cast<std::uint64_t>(reading.fault->line)}, {reading.fault->message}));
  }
  if (options.shape_given && reading.certificate.shape != options.shape) {
    return output.finish(error_at({}, {"found a certificate for the ", board_name(reading.certificate.shape),
                                       " board; expected ", board_name(options.shape)}));
  }

  VerifyTask task(std::move(reading.certificate));
  const Verification& verification = task.verification();
  Pulse pulse;
  run_task(task, options.time, pulse, [&task](Milliseconds spent) {
    show_progress(concat({task.verification().entries_used, " of ", entries_text(task.certificate().entries.size()),
                          " reached, ", seconds_text(spent)}));
  });
  output.write_line(options.json ? json(answers::verification_value(task.certificate(), verification))
                                 : verification_text(task.certificate(), verification));
  return output.finish(verification.valid() ? kSuccess : kNotProven);
}

}  // namespace noughts::cli
