petka_qt_library(hive_board board petka_paint petka_game hive_model)
petka_qt_library(hive_puzzles puzzles petka_paint hive_board)
petka_qt_library(hive_screens screens petka_paint hive_puzzles)
petka_qt_library(hive_view . petka_paint hive_screens)
