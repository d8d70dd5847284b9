# Every folder here is a game. Its model sees common/core alone; its view sees the model and common/ui.
add_library(petka_models INTERFACE)
add_library(petka_views INTERFACE)

file(GLOB models CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */model)
foreach(model IN LISTS models)
    cmake_path(GET model PARENT_PATH game)
    petka_library(${game}_model ${game}/model petka_core)
    petka_ui_library(${game}_view ${game}/view ${game}_model)
    target_link_libraries(petka_models INTERFACE ${game}_model)
    target_link_libraries(petka_views INTERFACE ${game}_view)
endforeach()
