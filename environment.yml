name: puzzlelib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget
  - beautifulsoup4
  - cloudpickle
  - ipykernel <7|>=7.4  # On 7.0 to 7.3, Run All can stop for good.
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
