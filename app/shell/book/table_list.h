#pragma once

#include "app/shell/book/tables.h"

#include <QButtonGroup>

namespace petka {

/// Makes a list with a button for each of the `tables` in `section`, which shows who leads that table. The
/// buttons join `group`, with their table's index as their id. `tables` has to outlive the list.
QWidget* makeTableList(std::span<const BookTable> tables, BookSection section, Profile& profile,
                       QButtonGroup& group);

} // namespace petka
