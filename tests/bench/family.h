#pragma once

#include <QString>

namespace petka::bench {

/// Returns the folder of a profile with eight players, each with every mark, full tables, three years of
/// daily puzzles and challenges, a full shelf of levels, and a replay of every mode and stage. It is made
/// once. PETKA_FAMILY names a folder in which to leave it.
QString familyFolder();

} // namespace petka::bench
