// The text of a version 1 certificate.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "proof/certificate_text.hpp"

namespace noughts {

constexpr std::size_t kMaxCertificateBytes = std::size_t{32} << 20;
constexpr std::size_t kMaxCertificateEntries = 1'000'000;
constexpr std::size_t kMaxCertificateGenerators = 64;

struct CertificateReading {
  /// Meaningful only without a fault.
  Certificate certificate;
  std::optional<CertificateFault> fault;
};

/// The text that docs/certificates.md describes. Entries are sorted, so equal certificates give equal text.
std::string write_certificate(const Certificate& certificate);

/// Reads UTF-8, with or without a byte order mark and with any line ending. Checks the form, not the proof.
CertificateReading read_certificate(std::string_view text);

}  // namespace noughts
