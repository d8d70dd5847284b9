# Every folder here is a game, with a model, a view and a command-line entry. A view whose sub-folders
# are layers says in a CMakeLists.txt of its own how they depend on each other.
add_library(petka_models INTERFACE)
add_library(petka_views INTERFACE)
add_library(petka_commands INTERFACE)

file(GLOB models CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */model)
foreach(model IN LISTS models)
    cmake_path(GET model PARENT_PATH game)
    petka_library(${game}_model ${game}/model petka_round SUBFOLDERS *)
    petka_qt_library(${game}_cli ${game}/cli petka_text petka_cli ${game}_model)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${game}/view/CMakeLists.txt)
        add_subdirectory(${game}/view)
    else()
        petka_qt_library(${game}_view ${game}/view petka_paint petka_game ${game}_model SUBFOLDERS *)
    endif()
    target_link_libraries(petka_models INTERFACE ${game}_model)
    target_link_libraries(petka_views INTERFACE ${game}_view)
    target_link_libraries(petka_commands INTERFACE ${game}_cli)
endforeach()

# A model has no Qt, and so no resources. Its data files are compiled into it as text: `template` names the
# text of resources/FOLDER/NAME.txt as @NAME@.
function(petka_model_data game template folder)
    file(GLOB texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*.txt)
    foreach(text IN LISTS texts)
        cmake_path(GET text STEM name)
        file(READ ${text} ${name})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${text})
    endforeach()
    configure_file(${game}/model/${template} ${folder}_data_files.cpp @ONLY)
    target_sources(${game}_model PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${folder}_data_files.cpp)
endfunction()

petka_model_data(adventures semester/data_files.cpp.in semester)
petka_model_data(bubbles data_files.cpp.in bubbles)
petka_model_data(eat data_files.cpp.in eat)

petka_module(network tetris/network Qt6::Network $<$<BOOL:${WIN32}>:iphlpapi>)
