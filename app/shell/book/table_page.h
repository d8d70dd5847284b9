#pragma once

#include "app/shell/book/tables.h"

namespace petka {

/// Makes the page that shows `table`, which has to outlive it. With large text a long table has two leaves.
QWidget* makeTablePage(const BookTable& table, const PlayerProfile& reader, const ReplayActions& actions);

} // namespace petka
