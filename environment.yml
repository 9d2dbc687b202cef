name: puzzlelib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget
  - cloudpickle
  - ipython
  - ipywidgets
  - jupyterlab
  - matplotlib-base
  - nbval
  - pillow
  - psutil
  - xlsxwriter
  - pip
  - pip:
      - -e .
